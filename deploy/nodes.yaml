# One node of each kind, for compose.ha.yaml, which gives each its name and its volume.

# With these, Docker itself says that a dead node's name is unknown. Otherwise it asks the machine's name server, hundreds
# of times a second, and one lost answer stalls a broker node until it takes the living one for dead too.
x-local-names: &local-names
  dns_opt: ["ndots:1"]
  dns_search: ["."]

x-patroni-image: &patroni-image
  <<: *local-names
  image: ${PATRONI_IMAGE:-warren-patroni:local}
  pull_policy: never
  init: true
  stop_signal: SIGTERM
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  rabbitmq:
    <<: *local-names
    extends: { file: common.yaml, service: rabbitmq }
    # Every message waits for it, and a node that is slow to answer is taken for dead.
    cpu_shares: 4096
    environment:
      # A node that is silent for some 4 s is taken for dead, and whatever then tries to reach it gives up after 2 s.
      # Writes to it must not block, or closing its TLS connection would take 10 s more: hence the watermarks.
      # Idle schedulers sleep at once, since cores are shared.
      RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: &erlang >-
        -proto_dist inet_tls -ssl_dist_optfile /etc/warren/distribution.conf -kernel net_ticktime 4 net_setuptime 2
        inet_dist_connect_options [{high_watermark,134217728}] inet_dist_listen_options [{high_watermark,134217728}]
        +sbwt none +sbwtdcpu none +sbwtdio none
      RABBITMQ_CTL_ERL_ARGS: *erlang
      # Other nodes send their share of a listing to rabbitmqctl itself, so its ports must be known.
      RABBITMQ_CTL_DIST_PORT_MIN: 25673
      RABBITMQ_CTL_DIST_PORT_MAX: 25676
    volumes:
      - ./rabbitmq/cluster.conf:/etc/rabbitmq/conf.d/20-cluster.conf:ro
      - ./rabbitmq/distribution.conf:/etc/warren/distribution.conf:ro
    healthcheck:
      # A node waits for the others, which may be on machines that are still building their images.
      start_period: 30m

  postgres:
    <<: *patroni-image
    extends: { file: common.yaml, service: postgres }
    command: [bash, /etc/warren/patroni/start.sh]
    # A primary hands over only after its last checkpoint.
    stop_grace_period: 1m
    environment:
      PATRONICTL_CONFIG_FILE: /etc/warren/patroni/patroni.yml
    volumes:
      - ./patroni:/etc/warren/patroni:ro
      - ./postgres/warren.sql:/etc/warren/warren.sql:ro
    healthcheck:
      test: [CMD, bash, /etc/warren/patroni/health.sh]
      interval: 10s
      start_period: 30m

  etcd:
    <<: *patroni-image
    extends: { file: common.yaml, service: daemon }
    command: [bash, /etc/warren/etcd.sh]
    environment:
      ETCDCTL_ENDPOINTS: https://etcd-1:2379,https://etcd-2:2379,https://etcd-3:2379
      ETCDCTL_CACERT: /run/warren/peer-ca.pem
      ETCDCTL_CERT: /run/warren/peer.pem
      ETCDCTL_KEY: /run/warren/peer.key
    volumes:
      - secrets-etcd:/run/warren:ro
      - ./patroni/etcd.sh:/etc/warren/etcd.sh:ro
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/2381 && printf 'GET /health HTTP/1.0\r\n\r\n' >&3 && grep -q ' 200 ' <&3
      interval: 10s
      start_period: 30m
