# Warren with each service in a container of its own. docs/operators.md explains it.
#
#   docker compose up -d                      then play at http://127.0.0.1:8080
#
# Addresses, images and numbers of replicas (COMBAT_REPLICAS=3) go in .env, and Warren's own settings in warren.env.

x-common: &common
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-warren: &warren
  <<: *common
  image: ${IMAGE:-warren:local}
  # The service `secrets` builds it. Compose would first ask a registry, once for each service.
  pull_policy: never
  # Reaps what Graphviz leaves behind when it is stopped.
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 15s
  env_file: warren.env
  environment:
    WARREN_CONFIG: /run/warren/serve.toml
    WARREN_GATEWAY_BEHIND_PROXY: "true"

# Services wait for the broker and the database by themselves, and are unhealthy meanwhile.
x-keeps-nothing: &keeps-nothing
  <<: *warren
  volumes: ["secrets-keeps-nothing:/run/warren:ro"]
  depends_on:
    secrets: { condition: service_completed_successfully }
    rabbitmq: { condition: service_started }

x-keeps-data: &keeps-data
  <<: *warren
  volumes: ["secrets-keeps-data:/run/warren:ro"]
  depends_on:
    secrets: { condition: service_completed_successfully }
    rabbitmq: { condition: service_started }
    postgres: { condition: service_started }

services:
  gateway: { <<: *keeps-nothing, command: serve gateway, deploy: { replicas: "${GATEWAY_REPLICAS:-1}" } }
  accounts: { <<: *keeps-data, command: serve accounts, deploy: { replicas: "${ACCOUNTS_REPLICAS:-1}" } }
  lobby: { <<: *keeps-data, command: serve lobby, deploy: { replicas: "${LOBBY_REPLICAS:-1}" } }
  combat: { <<: *keeps-data, command: serve combat, deploy: { replicas: "${COMBAT_REPLICAS:-1}" } }
  map-store: { <<: *keeps-data, command: serve map-store, deploy: { replicas: "${MAP_STORE_REPLICAS:-1}" } }
  army: { <<: *keeps-data, command: serve army, deploy: { replicas: "${ARMY_REPLICAS:-1}" } }
  scoring: { <<: *keeps-data, command: serve scoring, deploy: { replicas: "${SCORING_REPLICAS:-1}" } }
  reports: { <<: *keeps-nothing, command: serve reports, deploy: { replicas: "${REPORTS_REPLICAS:-1}" } }
  bots: { <<: *keeps-nothing, command: serve bots, deploy: { replicas: "${BOTS_REPLICAS:-1}" } }

  # Any command, with the stack's credentials: docker compose run --rm warren doctor
  warren:
    <<: *keeps-data
    profiles: [tools]
    restart: "no"
    command: doctor
    # Only the URLs, which every version reads: a backup before an upgrade is made by the older image.
    environment:
      WARREN_CONFIG: /run/warren/warren.toml
    healthcheck: { disable: true }
    # A backup passes through standard output, and must not stay in a log.
    logging: { driver: none }
    depends_on:
      secrets: { condition: service_completed_successfully }
      postgres: { condition: service_healthy }

  proxy:
    <<: *common
    image: ${HAPROXY_IMAGE:-haproxy:3.0}
    ports: ["${HTTP_ADDRESS:-127.0.0.1:8080}:8080"]
    command: [bash, /etc/warren/haproxy.sh]
    environment:
      HTTP_ADDRESS: ${HTTP_ADDRESS:-127.0.0.1:8080}
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
      - ./haproxy.sh:/etc/warren/haproxy.sh:ro
    ulimits: { nofile: 16384 }
    # Its graceful stop would wait for every WebSocket to close.
    stop_signal: SIGTERM
    healthcheck:
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/8080"]
      interval: 10s

  rabbitmq:
    <<: *common
    image: ${RABBITMQ_IMAGE:-rabbitmq:4.2}
    # Its data is filed under this name.
    hostname: rabbitmq
    user: rabbitmq
    command: [bash, /etc/warren/start.sh]
    ports: ["${AMQPS_ADDRESS:-127.0.0.1:5671}:5671"]
    volumes:
      - rabbitmq:/var/lib/rabbitmq
      - secrets-rabbitmq:/run/warren:ro
      - ./rabbitmq/rabbitmq.conf:/etc/rabbitmq/rabbitmq.conf:ro
      - ./rabbitmq/start.sh:/etc/warren/start.sh:ro
      - ./rabbitmq/warren_limits.erl:/etc/warren/warren_limits.erl:ro
      - ./rabbitmq/add-grader:/usr/local/bin/add-grader:ro
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      # It listens only once it has booted, and this costs far less than rabbitmq-diagnostics.
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/5671"]
      interval: 10s
      start_period: 2m

  postgres:
    <<: *common
    image: ${POSTGRES_IMAGE:-postgres:17}
    command: >-
      postgres -c max_connections=200 -c hba_file=/etc/warren/pg_hba.conf
      -c ssl=on -c ssl_cert_file=/run/warren/server.pem -c ssl_key_file=/run/warren/server.key
    environment:
      POSTGRES_PASSWORD_FILE: /run/warren/superuser-password
    shm_size: 256m
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets-postgres:/run/warren:ro
      - ./postgres/pg_hba.conf:/etc/warren/pg_hba.conf:ro
      - ./postgres/warren.sql:/docker-entrypoint-initdb.d/warren.sql:ro
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, warren]
      interval: 5s
      start_period: 2m

  # Makes whichever passwords and certificates are missing, and ends. It is also where the image is built.
  secrets:
    image: ${IMAGE:-warren:local}
    pull_policy: never
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        BASE_IMAGE: ${BASE_IMAGE:-debian:bookworm-slim}
        RUST_IMAGE: ${RUST_IMAGE:-rust:1.95-bookworm}
    user: root
    network_mode: none
    entrypoint: [bash, /secrets.sh]
    healthcheck: { disable: true }
    environment:
      BROKER_HOST: ${BROKER_HOST:-localhost}
      AMQPS_ADDRESS: ${AMQPS_ADDRESS:-127.0.0.1:5671}
    volumes:
      - ./secrets.sh:/secrets.sh:ro
      - secrets:/secrets/vault
      - secrets-keeps-nothing:/secrets/keeps-nothing
      - secrets-keeps-data:/secrets/keeps-data
      - secrets-rabbitmq:/secrets/rabbitmq
      - secrets-postgres:/secrets/postgres
      - secrets-prometheus:/secrets/prometheus
      - secrets-grafana:/secrets/grafana

  prometheus:
    <<: *common
    profiles: [monitoring]
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    command: [--config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus]
    volumes:
      - prometheus:/prometheus
      - secrets-prometheus:/run/warren:ro
      - ./monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
    depends_on:
      secrets: { condition: service_completed_successfully }

  grafana:
    <<: *common
    profiles: [monitoring]
    image: ${GRAFANA_IMAGE:-grafana/grafana:12.1.0}
    ports: ["${GRAFANA_ADDRESS:-127.0.0.1:3000}:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/warren/password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/warren.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - grafana:/var/lib/grafana
      - secrets-grafana:/run/warren:ro
      - ./monitoring/grafana-source.yml:/etc/grafana/provisioning/datasources/warren.yml:ro
      - ./monitoring/grafana-dashboards.yml:/etc/grafana/provisioning/dashboards/warren.yml:ro
      - ./monitoring/dashboard.json:/etc/grafana/dashboards/warren.json:ro
    depends_on:
      secrets: { condition: service_completed_successfully }

volumes:
  postgres:
  rabbitmq:
  prometheus:
  grafana:
  secrets:
  secrets-keeps-nothing:
  secrets-keeps-data:
  secrets-rabbitmq:
  secrets-postgres:
  secrets-prometheus:
  secrets-grafana:
