FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# Node as process 1 would never reap the children of a worker that was killed, hence tini.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ffmpeg tini \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/testgen.js /usr/local/bin/testgen \
  && ln -s /app/dist/testgen.js /usr/local/bin/testcase-generator \
  && install -d -o node -g node /data/testcase-output

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3456 OUTPUT_DIR=/data/testcase-output
USER node
# From here, OUTPUT_DIR=./testcase-output is the volume too.
WORKDIR /data
VOLUME /data/testcase-output
EXPOSE 3456
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--"]
CMD ["testgen", "serve"]
