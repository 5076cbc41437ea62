"""Asks Warren's report queue for a drawing of a match, or for a verdict on a student's, and saves it.

Needs pika: pip install 'pika<2'.
"""

# This file also runs by itself, so it imports nothing from the package.

import argparse
import codecs
import json
import re
import ssl
import sys
import uuid
import warnings
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

try:
    import pika
    import pika.exceptions
except ModuleNotFoundError as missing:
    missing.msg = "Reports need pika: pip install 'pika<2'"
    if __name__ == "__main__":
        sys.exit(missing.msg)
    raise

PATIENCE_SECONDS = 60

# Its successor is missing from the versions of pika that distributions ship.
warnings.filterwarnings("ignore", "BlockingConnection is deprecated")


class ReportError(Exception):
    """Why there is no report, in a sentence."""


def read_url(url: str) -> list[pika.URLParameters]:
    """Reads a broker's URL, which may list several hosts. pika takes a URL for each, and tries them in order."""
    found = re.fullmatch(r"(amqps?://(?:[^/?]*@)?)([^/?]*)(.*)", url, re.IGNORECASE)
    if not found:
        raise ReportError("The URL must start with amqp:// or amqps://.")
    before, hosts, after = found.groups()
    return [read_host(before + host + after) for host in hosts.split(",")]


def read_host(url: str) -> pika.URLParameters:
    """Reads a URL with one host. pika does not know RabbitMQ's parameter `cacertfile`, the certificate to trust."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    authority = query.pop("cacertfile", None)
    parameters = pika.URLParameters(parts._replace(query=urlencode(query)).geturl())
    if parts.scheme == "amqps" and "ssl_options" not in query:
        try:
            parameters.ssl_options = pika.SSLOptions(ssl.create_default_context(cafile=authority), parameters.host)
        except OSError as error:
            raise ReportError(f"The certificate {authority} cannot be read: {error}") from error
    return parameters


def read_text(path: Path) -> str:
    """Reads a file in any of the encodings that students' programs write."""
    data = path.read_bytes()
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def fetch(url: str, request: dict[str, object]) -> bytes:
    """Sends one request to the broker at `url`, and returns the file that comes back. Raises `ReportError`."""
    try:
        return exchange(url, request)
    except (pika.exceptions.AMQPError, OSError, ValueError) as error:
        raise ReportError(f"The report could not be fetched: {error!r}") from error


def exchange(url: str, request: dict[str, object]) -> bytes:
    with pika.BlockingConnection(read_url(url)) as connection:
        channel = connection.channel()
        channel.confirm_delivery()
        # With an empty name the broker picks one. Outside users may declare no other kind of queue.
        replies = str(channel.queue_declare("", exclusive=True).method.queue)
        correlation = uuid.uuid4().hex
        properties = pika.BasicProperties(reply_to=replies, correlation_id=correlation, content_type="application/json")
        channel.basic_publish("warren.reports", "request", json.dumps(request), properties, mandatory=True)

        for delivery, reply, body in channel.consume(replies, auto_ack=True, inactivity_timeout=PATIENCE_SECONDS):
            if delivery is None or reply is None or body is None:
                break
            if reply.correlation_id != correlation:
                continue
            if reply.content_type == "application/json" and (error := json.loads(body).get("error")):
                raise ReportError(f"{error['message']} ({error['code']})")
            return bytes(body)
    raise ReportError(f"No reply came within {PATIENCE_SECONDS} seconds. Is the reports service running?")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="amqp://user:password@host:5672[,host:5672]/vhost, or amqps://...?cacertfile=FILE")
    parser.add_argument("match", help="the match's id")
    parser.add_argument("out", type=Path, help="the file to write; its extension is the format: dot, svg, png or pdf")
    parser.add_argument("--drawing", type=Path, help="a student's DOT to judge; an out of .json gets the verdict")
    parser.add_argument(
        "fields",
        nargs="?",
        type=json.loads,
        help='the rest of the request, as JSON (without --drawing, by default {"report": "army", "player": 1})',
    )
    args = parser.parse_args()
    if args.fields is None:
        args.fields = {} if args.drawing else {"report": "army", "player": 1}
    if not isinstance(args.fields, dict):
        parser.error("the fields must be a JSON object")

    request = {"match": args.match, "format": args.out.suffix[1:].lower() or "svg", **args.fields}
    try:
        if args.drawing:
            request.update(report="compare", drawings=[{"file": args.drawing.name, "drawing": read_text(args.drawing)}])
        args.out.write_bytes(fetch(args.url, request))
    except ReportError as error:
        sys.exit(str(error))
    except (OSError, ValueError) as error:
        sys.exit(f"The report could not be fetched and saved: {error!r}")
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
