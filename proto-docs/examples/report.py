#!/usr/bin/env python3
"""Asks Warren's report queue for a drawing of a match, and saves it. Needs pika: pip install 'pika<2'."""

import argparse
import json
import sys
import uuid
import warnings
from pathlib import Path

import pika
import pika.exceptions

PATIENCE_SECONDS = 60

# Its successor is missing from the versions of pika that distributions ship.
warnings.filterwarnings("ignore", "BlockingConnection is deprecated")


class ReportError(Exception):
    """Why there is no report, in a sentence."""


def fetch(url: str, request: dict[str, object]) -> bytes:
    """Sends one request, and returns the file that comes back."""
    with pika.BlockingConnection(pika.URLParameters(url)) as connection:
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
            if reply.content_type == "application/json":
                error = json.loads(body)["error"]
                raise ReportError(f"{error['message']} ({error['code']})")
            return bytes(body)
    raise ReportError(f"No reply came within {PATIENCE_SECONDS} seconds. Is the reports service running?")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="amqp://user:password@host:5672/vhost")
    parser.add_argument("match", help="the match's id")
    parser.add_argument("out", type=Path, help="the file to write; its extension is the format: dot, svg, png or pdf")
    parser.add_argument(
        "fields",
        nargs="?",
        type=json.loads,
        default='{"report": "army", "player": 1}',
        help="the rest of the request, as JSON (default: %(default)s)",
    )
    args = parser.parse_args()
    if not isinstance(args.fields, dict):
        parser.error("the fields must be a JSON object")

    request = {"match": args.match, "format": args.out.suffix[1:].lower() or "svg", **args.fields}
    try:
        args.out.write_bytes(fetch(args.url, request))
    except ReportError as error:
        sys.exit(str(error))
    except (pika.exceptions.AMQPError, OSError) as error:
        sys.exit(f"The report could not be fetched and saved: {error!r}")
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
