# PostgreSQL with Patroni, which has no official image, and etcd.
ARG POSTGRES_IMAGE=postgres:17
FROM ${POSTGRES_IMAGE}
USER root
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates etcd-client etcd-server python3-psycopg2 python3-venv \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv --system-site-packages /opt/patroni \
    && /opt/patroni/bin/pip install --no-cache-dir 'patroni[etcd3]==4.1.6' \
    && ln -s /opt/patroni/bin/patroni /opt/patroni/bin/patronictl /usr/local/bin/
USER postgres
ENTRYPOINT []
