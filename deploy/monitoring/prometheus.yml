global:
  scrape_interval: 10s

scrape_configs:
  # Docker's DNS has an address for each replica.
  - job_name: warren
    authorization:
      credentials_file: /run/warren/token
    dns_sd_configs:
      - names: [gateway, accounts, lobby, combat, map-store, army, scoring, reports, bots, notices]
        type: A
        port: 8080
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
