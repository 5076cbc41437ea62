# Debian's RabbitMQ is a major version behind the stack's, so images.sh gives this one conda-forge's as its context.
FROM warren-stand-in/debian
RUN useradd --uid 999 --user-group --create-home --home-dir /var/lib/rabbitmq rabbitmq \
    && install -d -o rabbitmq /etc/rabbitmq /var/log/rabbitmq
COPY . /opt/rabbitmq
RUN sed -i 's/^SYS_PREFIX=.*/SYS_PREFIX=/' /opt/rabbitmq/lib/rabbitmq/sbin/rabbitmq-defaults
ENV HOME=/var/lib/rabbitmq LANG=C.UTF-8 RABBITMQ_LOGS=- \
    PATH=/opt/rabbitmq/lib/rabbitmq/sbin:/usr/local/bin:/usr/bin:/bin:/opt/rabbitmq/bin
USER rabbitmq
CMD ["rabbitmq-server"]
