// Loaded into OpenClaw and its children. It stops any connection beyond this machine, and notes it for the test.
const { appendFileSync } = require('node:fs');
const { Socket } = require('node:net');

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::1)$/;
const { connect } = Socket.prototype;

Socket.prototype.connect = function connectOnLoopback(...args) {
  const [first, second] = args.flat();
  const host = typeof first === 'object' ? first.host : second;
  if (typeof host !== 'string' || LOOPBACK.test(host)) {
    return connect.apply(this, args);
  }
  appendFileSync(process.env.STOPPED_CONNECTIONS, `${host}\n`);
  process.nextTick(() => this.destroy(new Error(`Tests may not connect to ${host}.`)));
  return this;
};
