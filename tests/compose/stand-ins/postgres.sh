#!/bin/sh
# What the official image's entry point does on first use, as far as compose.yaml relies on it.
set -eu

if [ ! -s "$PGDATA/PG_VERSION" ]; then
  initdb --pwfile="$POSTGRES_PASSWORD_FILE"
  echo "listen_addresses = '*'" >>"$PGDATA/postgresql.conf"
  pg_ctl --wait --options "-c listen_addresses=''" start
  for script in /docker-entrypoint-initdb.d/*.sql; do
    psql --set ON_ERROR_STOP=1 --file "$script"
  done
  pg_ctl --wait stop
fi
exec "$@"
