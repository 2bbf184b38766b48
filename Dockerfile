FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/model model
COPY --from=build /app/assets assets
COPY --from=build /app/dist dist
RUN chmod +x dist/cli/main.js \
  && ln -s /app/dist/cli/main.js /usr/local/bin/taintline \
  && install -d -o node -g node -m 700 /data

USER node
# Mount taintline.yaml here.
WORKDIR /etc/taintline
ENV TAINTLINE_DATA_DIR=/data TAINTLINE_HOST=0.0.0.0 TAINTLINE_PORT=8787
VOLUME /data
EXPOSE 8787
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.TAINTLINE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["taintline"]
CMD ["serve"]
