#!/usr/bin/env bash
# Makes the passwords and certificates that are missing from the vault, and gives each container only its own.
# It runs at every `docker compose up`, and renews a certificate in its last year.
set -euo pipefail
umask 077
cd /secrets/vault

# The users that the images run as.
warren=10001 rabbitmq=999 postgres=999 prometheus=65534 grafana=472

for name in broker database superuser metrics grafana; do
  [ -s $name.password ] || openssl rand -hex -out $name.password 24
done
broker_password=$(<broker.password) database_password=$(<database.password)

# Takes a file's name, a subject, and more arguments for OpenSSL.
certify() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc \
    -keyout "$1.key" -out "$1.pem" -subj "/CN=$2" "${@:3}"
}

[ -s ca.pem ] || certify ca "Warren's own authority" -days 10950 -addext keyUsage=critical,keyCertSign

# Takes a server, and the names that it is reached by.
certify_server() {
  if grep -qsxF "$2" "$1.names" && openssl x509 -in "$1.pem" -noout -checkend 31536000 >/dev/null; then
    return
  fi
  certify "$1" "$1" -days 1825 -CA ca.pem -CAkey ca.key -addext "subjectAltName=$2" \
    -addext basicConstraints=critical,CA:FALSE -addext extendedKeyUsage=serverAuth
  echo "$2" >"$1.names"
}

if [[ $BROKER_HOST =~ ^[0-9.]+$ ]]; then outside=IP:$BROKER_HOST; else outside=DNS:$BROKER_HOST; fi
certify_server rabbitmq "DNS:rabbitmq,DNS:localhost,IP:127.0.0.1,$outside"
certify_server postgres DNS:postgres

# Writes standard input to a file that one user can read. It is renamed into place, since its reader may be running.
give() {
  cat >"/secrets/$2.new"
  chown "$1" "/secrets/$2.new"
  mv "/secrets/$2.new" "/secrets/$2"
}

broker="broker_url = 'amqps://warren:$broker_password@rabbitmq:5671/warren?cacertfile=/run/warren/ca.pem'"
database="database_url = 'postgres://warren:$database_password@postgres/warren?sslmode=verify-full&sslrootcert=/run/warren/ca.pem'"
metrics="metrics_token = '$(<metrics.password)'"
give $warren keeps-nothing/ca.pem <ca.pem
# Four fifths of the maxconn in haproxy.cfg, so that one address cannot fill the proxy.
crowd='gateway.connections_per_address = 6400'
printf '%s\n' "$broker" "$metrics" "$crowd" | give $warren keeps-nothing/serve.toml
give $warren keeps-data/ca.pem <ca.pem
printf '%s\n' "$broker" "$database" "$metrics" | give $warren keeps-data/serve.toml
printf '%s\n' "$broker" "$database" | give $warren keeps-data/warren.toml

give $postgres postgres/server.pem <postgres.pem
give $postgres postgres/server.key <postgres.key
give $postgres postgres/password <database.password
give $postgres postgres/superuser-password <superuser.password

give $prometheus prometheus/token <metrics.password
give $grafana grafana/password <grafana.password

give $rabbitmq rabbitmq/ca.pem <ca.pem
give $rabbitmq rabbitmq/server.pem <rabbitmq.pem
give $rabbitmq rabbitmq/server.key <rabbitmq.key
give $rabbitmq rabbitmq/host <<<"$BROKER_HOST"
give $rabbitmq rabbitmq/port <<<"${AMQPS_ADDRESS##*:}"
# Definitions loaded at boot also keep RabbitMQ from making its user "guest". Services write to the default exchange in
# order to reply. The policy bounds what an outsider's queues can hold, and removes those that are left behind.
give $rabbitmq rabbitmq/definitions.json <<END
{
  "vhosts": [{"name": "warren"}],
  "users": [{"name": "warren", "password": "$broker_password", "tags": ""}],
  "permissions": [{
    "user": "warren", "vhost": "warren",
    "configure": "^warren[.]", "write": "^(warren[.]|amq[.]default$)", "read": "^warren[.]"
  }],
  "policies": [{
    "name": "outsiders", "vhost": "warren", "pattern": "^amq[.]gen-", "apply-to": "queues", "priority": 0,
    "definition": {"max-length": 16384, "max-length-bytes": 33554432, "expires": 600000}
  }]
}
END
