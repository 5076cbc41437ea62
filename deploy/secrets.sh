#!/usr/bin/env bash
# Makes the passwords and certificates that are missing from the vault, and gives each container only its own.
# It runs at every `docker compose up`, and renews a certificate in its last year.
#
# For a stack on several machines, `export` prints the passwords and the authorities, and `import` reads them.
set -euo pipefail
umask 077
cd /secrets/vault

# The users that the images run as.
warren=10001 rabbitmq=999 postgres=999 prometheus=65534 grafana=472

fail() {
  echo "$1" >&2
  exit 1
}

case ${1:-} in
  import)
    given=$(mktemp -d)
    if ! tar -x -C "$given" || [ ! -s "$given/databases-ca.key" ]; then
      fail "That is not what 'secrets export' printed."
    fi
    for file in "$given"/*; do
      [ ! -e "${file##*/}" ] || cmp -s "$file" "${file##*/}" ||
        fail "This machine has another stack's secrets. 'docker compose down --volumes' deletes them, and its data."
    done
    cp "$given"/* .
    ;;
  export) ;;
  '')
    # Secrets of its own would keep this machine out of the cluster.
    [[ ${STACK:-} != spread || -s databases-ca.key ]] ||
      fail "This machine lacks the stack's secrets. docs/high-availability.md says how to export and import them."
    ;;
  *) fail "usage: secrets [export | import]" ;;
esac

# Takes a file's name, a subject, and more arguments for OpenSSL.
certify() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc \
    -keyout "$1.key" -out "$1.pem" -subj "/CN=$2" "${@:3}"
}

make_authority() {
  [ -s "$1.pem" ] || certify "$1" "$2" -days 10950 -addext keyUsage=critical,keyCertSign
}

# Takes a server, the names that it is reached by, its authority, and what it may be used for.
certify_server() {
  if grep -qsxF "$2" "$1.names" && openssl x509 -in "$1.pem" -noout -checkend 31536000 >/dev/null; then
    return
  fi
  certify "$1" "$1" -days 1825 -CA "$3.pem" -CAkey "$3.key" -addext "subjectAltName=$2" \
    -addext basicConstraints=critical,CA:FALSE -addext "extendedKeyUsage=$4"
  echo "$2" >"$1.names"
}

# Writes standard input to a file that one user can read. It is renamed into place, since its reader may be running.
give() {
  cat >"/secrets/$2.new"
  chown "$1" "/secrets/$2.new"
  mv "/secrets/$2.new" "/secrets/$2"
}

# Takes a user, a kind of node and its authority. Those nodes show the certificate to each other, in both directions.
give_peer_certificate() {
  certify_server "$2-peer" "DNS:$2-1,DNS:$2-2,DNS:$2-3" "$3" serverAuth,clientAuth
  give "$1" "$2/peer-ca.pem" <"$3.pem"
  give "$1" "$2/peer.pem" <"$2-peer.pem"
  give "$1" "$2/peer.key" <"$2-peer.key"
}

# Prints each argument after the first in that format, with commas between.
list() {
  local items=() item
  for item in "${@:2}"; do items+=("${1/\%s/$item}"); done
  (IFS=, && echo "${items[*]}")
}

if [ -z "${STACK:-}" ]; then
  passwords=() brokers=(rabbitmq) databases=(postgres)
  for_graders=("$BROKER_HOST:${AMQPS_ADDRESS##*:}")
else
  passwords=(cookie replication rewind) brokers=(rabbitmq-{1,2,3}) databases=(postgres-{1,2,3})
  for_graders=(
    "${BROKER_HOST_1:-$BROKER_HOST}:${AMQPS_ADDRESS_1##*:}"
    "${BROKER_HOST_2:-$BROKER_HOST}:${AMQPS_ADDRESS_2##*:}"
    "${BROKER_HOST_3:-$BROKER_HOST}:${AMQPS_ADDRESS_3##*:}"
  )
fi

for name in broker database superuser metrics grafana "${passwords[@]}"; do
  [ -s "$name.password" ] || openssl rand -hex -out "$name.password" 24
done
broker_password=$(<broker.password) database_password=$(<database.password)

make_authority ca "Warren's own authority"
names=$(list DNS:%s "${brokers[@]}"),DNS:localhost,IP:127.0.0.1
for host in "${for_graders[@]%:*}"; do
  if [[ $host =~ ^[0-9.]+$ ]]; then names+=,IP:$host; else names+=,DNS:$host; fi
done
certify_server rabbitmq "$names" ca serverAuth
certify_server postgres "$(list DNS:%s "${databases[@]}")" ca serverAuth

if [ -n "${STACK:-}" ]; then
  # Two authorities, so that a broker's key opens neither etcd nor Patroni.
  make_authority brokers-ca "Warren's broker nodes"
  make_authority databases-ca "Warren's database nodes"
  give_peer_certificate $rabbitmq rabbitmq brokers-ca
  give_peer_certificate $postgres postgres databases-ca
  give_peer_certificate $postgres etcd databases-ca
  give $rabbitmq rabbitmq/cookie <cookie.password
  give $postgres postgres/ca.pem <ca.pem
  give $postgres postgres/replication-password <replication.password
  give $postgres postgres/rewind-password <rewind.password
fi

broker="broker_url = 'amqps://warren:$broker_password@$(list %s:5671 "${brokers[@]}")/warren?cacertfile=/run/warren/ca.pem'"
database="postgres://warren:$database_password@$(list %s "${databases[@]}")/warren"
database="database_url = '$database?sslmode=verify-full&sslrootcert=/run/warren/ca.pem'"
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
list %s "${for_graders[@]}" | give $rabbitmq rabbitmq/addresses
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

if [ "${1:-}" = export ]; then
  tar -c ./*.password ./*ca.key ./*ca.pem
fi
