# start.sh adds the node's name and the passwords.
scope: warren

log:
  deduplicate_heartbeat_logs: true

etcd3:
  hosts: [etcd-1:2379, etcd-2:2379, etcd-3:2379]
  protocol: https
  cacert: /run/warren/peer-ca.pem
  cert: /run/warren/peer.pem
  key: /run/warren/peer.key

restapi:
  listen: 0.0.0.0:8008
  cafile: /run/warren/peer-ca.pem
  certfile: /run/warren/peer.pem
  keyfile: /run/warren/peer.key
  verify_client: required

ctl:
  cacert: /run/warren/peer-ca.pem
  certfile: /run/warren/peer.pem
  keyfile: /run/warren/peer.key

# Read once, when the cluster is new. Afterwards `patronictl edit-config` changes what is under `dcs`.
bootstrap:
  initdb: [data-checksums, encoding: UTF8]
  # The grant lets Warren see which standbys confirm its commits.
  post_bootstrap: >-
    psql --set ON_ERROR_STOP=1 --file /etc/warren/warren.sql --command "GRANT pg_read_all_stats TO warren"
  dcs:
    # The least that Patroni allows. A primary that is silent for this long is replaced.
    ttl: 20
    loop_wait: 2
    retry_timeout: 9
    # A commit waits for either standby, so losing one costs no pause. With neither, it waits until one is back.
    synchronous_mode: quorum
    synchronous_node_count: 1
    synchronous_mode_strict: true
    # Without etcd, a primary that still reaches both standbys stays the primary.
    failsafe_mode: true
    # If PostgreSQL crashes under a living Patroni, a standby takes over rather than wait for its recovery.
    primary_start_timeout: 0
    postgresql:
      use_pg_rewind: true
      parameters:
        max_connections: 200
        # The most that is kept for a standby that is away.
        max_slot_wal_keep_size: 4GB
        wal_receiver_timeout: 10s
        wal_sender_timeout: 10s
        wal_retrieve_retry_interval: 1s

postgresql:
  listen: 0.0.0.0:5432
  # Below the volume's root, since Patroni may remove the folder.
  data_dir: /var/lib/postgresql/data/node
  pgpass: /tmp/pgpass
  use_unix_socket: true
  use_unix_socket_repl: true
  # A former primary that cannot be rewound is copied afresh. What only it has was never acknowledged.
  remove_data_directory_on_rewind_failure: true
  basebackup: { checkpoint: fast }
  authentication:
    superuser: { username: postgres }
    replication: { username: replicator, sslmode: verify-full, sslrootcert: /run/warren/ca.pem }
    rewind: { username: rewinder, sslmode: verify-full, sslrootcert: /run/warren/ca.pem }
  parameters:
    unix_socket_directories: /var/run/postgresql
    ssl: "on"
    ssl_cert_file: /run/warren/server.pem
    ssl_key_file: /run/warren/server.key
  # The superuser comes in only from inside the container, and all others only with TLS and a password.
  pg_hba:
    - local all all trust
    - local replication all trust
    - hostssl warren warren all scram-sha-256
    - hostssl replication replicator all scram-sha-256
    - hostssl postgres rewinder all scram-sha-256

watchdog:
  mode: "off"
