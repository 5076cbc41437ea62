#!/usr/bin/env bash
# Gets the images for the compose test, and prints the variables that name them.
#
# With a registry, Warren is built from source on the official images. Without one, or with STAND_INS=1, the images are
# made from Debian's packages and take the program given as the argument. That needs root and debootstrap, and a
# DEBIAN_SUITE whose C library is no older than this machine's.
set -euo pipefail

program=$1
cd "$(dirname "$0")/../.."
image=warren-compose-test

if [ -z "${STAND_INS:-}" ] && docker pull --quiet debian:bookworm-slim >&2; then
  docker build --file deploy/Dockerfile --tag $image . >&2
  echo "IMAGE=$image"
  exit
fi

echo "Using stand-ins from Debian's packages in place of the official images." >&2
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

for name in haproxy rabbitmq postgres prometheus; do
  build --target $name --tag warren-stand-in/$name tests/compose/stand-ins
  echo "$(tr '[:lower:]' '[:upper:]' <<<$name)_IMAGE=warren-stand-in/$name"
done

build --target runtime --build-arg BASE_IMAGE=warren-stand-in/debian --tag warren-stand-in/runtime - <deploy/Dockerfile
mkdir "$scratch/context"
strip -o "$scratch/context/warren" "$program"
printf 'FROM warren-stand-in/runtime\nCOPY warren /usr/local/bin/warren\n' >"$scratch/context/Dockerfile"
build --tag $image "$scratch/context"
echo "IMAGE=$image"
