#!/usr/bin/env bash
# Gets the images for the compose test, and prints the variables that name them.
#
# With a registry there is nothing to do: Compose builds Warren from source on the official images. Without one, or with
# STAND_INS=1, the images are made from Debian's packages and conda-forge's RabbitMQ, and the Dockerfiles in deploy/
# are REPLACED by ones that take those images and the program given as the argument, so run this in a throw-away
# checkout. That needs root, debootstrap, micromamba, and a DEBIAN_SUITE whose C library is no older than this machine's.
set -euo pipefail

program=$1
cd "$(dirname "$0")/../.."

if [ -z "${STAND_INS:-}" ] && docker pull --quiet debian:bookworm-slim >&2; then
  exit
fi

echo "Using stand-ins in place of the official images." >&2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if ! docker image inspect warren-stand-in/debian >/dev/null 2>&1; then
  root=$scratch/root
  debootstrap --variant=minbase "${DEBIAN_SUITE:-bookworm}" "$root" >&2
  rm -f "$root"/var/cache/apt/archives/*.deb
  echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/fast"
  install -m 755 <(printf '#!/bin/sh\nexit 101\n') "$root/usr/sbin/policy-rc.d"
  tar -C "$root" -c . | docker import - warren-stand-in/debian >&2
fi

# Packages come by this machine's own route to Debian's mirror.
build() { docker build --quiet --network host "$@" >&2; }

for name in haproxy postgres prometheus; do
  build --target $name --tag warren-stand-in/$name tests/compose/stand-ins
  echo "$(tr '[:lower:]' '[:upper:]' <<<$name)_IMAGE=warren-stand-in/$name"
done

version=4.2 recipe=tests/compose/stand-ins/rabbitmq.Dockerfile
broker=warren-stand-in/rabbitmq:$version-$(cksum <$recipe | cut -d ' ' -f 1)
if ! docker image inspect "$broker" >/dev/null 2>&1; then
  micromamba create --quiet --yes --always-copy --override-channels --channel conda-forge \
    --prefix "$scratch/rabbitmq" --relocate-prefix /opt/rabbitmq "rabbitmq-server=$version" >&2
  build --file $recipe --tag "$broker" "$scratch/rabbitmq"
fi
echo "RABBITMQ_IMAGE=$broker"

# pip, too, takes this machine's route, and so trusts what it trusts.
mkdir "$scratch/pip"
cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$scratch/pip/pip.pem"
printf 'FROM warren-stand-in/postgres\nCOPY pip.pem /\nENV PIP_CERT=/pip.pem\n' >"$scratch/pip/Dockerfile"
build --tag warren-stand-in/postgres-pip "$scratch/pip"
build --build-arg POSTGRES_IMAGE=warren-stand-in/postgres-pip --tag warren-stand-in/patroni - <deploy/patroni/Dockerfile
echo 'FROM warren-stand-in/patroni' >deploy/patroni/Dockerfile

build --target runtime --build-arg BASE_IMAGE=warren-stand-in/debian --tag warren-stand-in/runtime - <deploy/Dockerfile
strip -o warren "$program"
printf 'FROM warren-stand-in/runtime\nCOPY warren /usr/local/bin/warren\n' >deploy/Dockerfile
