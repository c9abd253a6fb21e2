# DAEJIN_DOMAIN=cups.example.org docker compose up -d
# docs/hosting.md says how to back up, restore and upgrade.
name: daejin

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # it rotates, which the default does not

x-daejin: &daejin
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://daejin@//var/run/postgresql/daejin
    DAEJIN_PUBLIC_URL: https://${DAEJIN_DOMAIN:?set it to the name of the site, such as cups.example.org}
    DAEJIN_TRUSTED_PROXIES: "1"
    DAEJIN_PASSPHRASE: ${DAEJIN_PASSPHRASE:-}
  volumes:
    - data:/data
    - socket:/var/run/postgresql
  depends_on:
    database:
      condition: service_healthy

services:
  caddy:
    <<: *service
    image: caddy:2.11
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DAEJIN_DOMAIN: ${DAEJIN_DOMAIN:-}
      DAEJIN_SERVERS: daejin-1:8000 daejin-2:8000
    volumes:
      - ./deploy:/etc/caddy:ro
      - certificates:/data

  daejin-1: *daejin
  daejin-2: *daejin

  # It has no network, and so needs no password: only what mounts its socket can reach it.
  database:
    <<: *service
    image: postgres:17-trixie # the same version as the client in the Dockerfile
    network_mode: none
    shm_size: 128mb
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: daejin
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data # from version 18 the image keeps it elsewhere
      - socket:/var/run/postgresql
    healthcheck:
      # Not by the socket, where a temporary server answers while the database is first made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, daejin]
      interval: 5s
      start_period: 2m

volumes:
  certificates:
  data: # the backups, the secret key and the log
  database:
  socket:
