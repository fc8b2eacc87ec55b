FROM docker.io/library/node:22-bookworm-slim AS node

FROM docker.io/library/rust:1-bookworm AS source
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN rustup target add wasm32-unknown-unknown
RUN cargo rustc --locked --profile packaged --bin thinnai -- -C target-feature=+crt-static

# The server's image. In a release's archive, this file starts here and copies the program beside it.
# Alpine brings the certificates for push services, wget for the health check, and a shell.
FROM docker.io/library/alpine:3
COPY --from=source /source/target/packaged/thinnai /usr/local/bin/thinnai
RUN mkdir -m 700 /data && chown 8425:8425 /data
USER 8425:8425
WORKDIR /data
VOLUME /data
ENV THINNAI_LISTEN=0.0.0.0:8425 THINNAI_DATABASE=/data/thinnai.db THINNAI_BACKUPS=/data/backups
EXPOSE 8425
HEALTHCHECK CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8425/healthz"]
CMD ["thinnai", "serve"]
