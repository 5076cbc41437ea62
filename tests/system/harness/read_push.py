"""Decrypts a push with http_ece, and checks its VAPID signature with OpenSSL. Neither shares code with the server."""

import base64
import json
import re
import sys

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils


def decode(text):
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


def number(digits):
    return int.from_bytes(digits, "big")


request = json.loads(sys.argv[1])

private = ec.derive_private_key(number(decode(request["private"])), ec.SECP256R1())
auth = decode(request["auth"])
message = http_ece.decrypt(bytes(request["body"]), private_key=private, auth_secret=auth, version="aes128gcm")

head, claims, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+)\.(.+), k=(.+)", request["authorization"]).groups()
assert json.loads(decode(head)) == {"typ": "JWT", "alg": "ES256"}
pair = decode(signature)
ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(key)).verify(
    utils.encode_dss_signature(number(pair[:32]), number(pair[32:])),
    f"{head}.{claims}".encode(),
    ec.ECDSA(hashes.SHA256()),
)

print(json.dumps({"message": json.loads(message), "claims": json.loads(decode(claims)), "key": key}))
