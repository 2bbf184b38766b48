# Two gateways that share Redis and PostgreSQL. docs/operating.md says how to start them.
x-gateway: &gateway
  build: .
  init: true
  restart: unless-stopped
  # Longer than a gateway takes to drain and to flush its record.
  stop_grace_period: 30s
  environment:
    TAINTLINE_DATABASE_URL: postgres://taintline:${POSTGRES_PASSWORD:?}@postgres/taintline
    TAINTLINE_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis
    TAINTLINE_HOLDS_KEY: ${TAINTLINE_HOLDS_KEY:?}
    TAINTLINE_CLIENT_KEY: ${TAINTLINE_CLIENT_KEY:?}
    TAINTLINE_OPERATOR_TOKEN: ${TAINTLINE_OPERATOR_TOKEN:?}
  volumes:
    - gateways:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  gateway-1:
    <<: *gateway
    ports:
      - 127.0.0.1:8787:8787

  gateway-2:
    <<: *gateway
    ports:
      - 127.0.0.1:8788:8787

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: taintline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, taintline]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 30

volumes:
  gateways:
  postgres:
  redis:
