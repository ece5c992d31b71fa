# Two servers on one Postgres, on this machine's ports 4001 and 4002.
name: cardwright

x-server: &server
  build:
    context: ../..
    dockerfile: docs/deploy/Containerfile
  environment:
    CARDWRIGHT_DATABASE: postgres://cardwright:${POSTGRES_PASSWORD:?set a password of letters and digits}@postgres/cardwright
    CARDWRIGHT_ADMIN_TOKEN: ${CARDWRIGHT_ADMIN_TOKEN:-}
    CARDWRIGHT_DRAIN_SECONDS: "5"
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 40s

services:
  first:
    <<: *server
    ports: ["127.0.0.1:4001:4000"]
  second:
    <<: *server
    ports: ["127.0.0.1:4002:4000"]
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: cardwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set a password of letters and digits}
    volumes: ["cards:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since during its first start it listens only on a socket.
      test: ["CMD", "pg_isready", "-h", "localhost", "-U", "cardwright"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  cards:
