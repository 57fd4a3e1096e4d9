services:
  testcase-generator:
    build: .
    image: testcase-generator:local
    container_name: testcase-generator
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # These beat .env, whose values are meant for a run outside the container.
    environment:
      HOST: 0.0.0.0
      PORT: ${PORT:-3456}
      OUTPUT_DIR: /data/testcase-output
      FFMPEG_PATH: ffmpeg
    ports:
      - ${PUBLISH_ADDRESS:-127.0.0.1}:${PORT:-3456}:${PORT:-3456}
    volumes:
      - testcase-generator-data:/data/testcase-output

volumes:
  testcase-generator-data:
    name: testcase-generator-data
