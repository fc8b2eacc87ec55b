# Thinnai behind Caddy, which gets its own certificate. Put your server's name in a file called .env:
#
#   echo DOMAIN=games.example.org > .env
#   docker compose up --detach --build
#
# Any THINNAI_ setting can go in that file too.

# The volumes are named after this, so a new release in another folder finds the same games.
name: thinnai

services:
  thinnai:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    env_file: .env
    environment:
      THINNAI_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.server.name in a file called .env}/
      # No port is published, so only Caddy connects, from whichever private network it was given.
      THINNAI_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data

  caddy:
    image: docker.io/library/caddy:2
    command: caddy reverse-proxy --from ${DOMAIN} --to thinnai:8425
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data

volumes:
  games:
  certificates:
