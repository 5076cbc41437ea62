# Stand-ins for the official images, from Debian's packages, for a machine that reaches no registry. Each copies just
# what compose.yaml relies on: the user's id, the paths and the entry point.
FROM warren-stand-in/debian AS haproxy
RUN apt-get update && apt-get install -y --no-install-recommends haproxy
USER haproxy
STOPSIGNAL SIGUSR1
CMD ["haproxy", "-W", "-db", "-f", "/usr/local/etc/haproxy/haproxy.cfg"]

FROM warren-stand-in/debian AS postgres
RUN useradd --uid 999 --user-group --home-dir /var/lib/postgresql postgres \
    && mkdir -p /etc/postgresql-common/createcluster.d \
    && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.d/none.conf \
    && apt-get update && apt-get install -y --no-install-recommends postgresql \
    && ln -s /usr/lib/postgresql/*/bin/* /usr/local/bin/ \
    && install -d -m 700 -o postgres -g postgres /var/lib/postgresql/data
COPY postgres.sh /usr/local/bin/docker-entrypoint.sh
ENV PGDATA=/var/lib/postgresql/data LANG=C.UTF-8
USER postgres
STOPSIGNAL SIGINT
ENTRYPOINT ["docker-entrypoint.sh"]

FROM warren-stand-in/debian AS prometheus
RUN apt-get update && apt-get install -y --no-install-recommends prometheus \
    && install -d -o nobody /prometheus
USER nobody
ENTRYPOINT ["prometheus"]
