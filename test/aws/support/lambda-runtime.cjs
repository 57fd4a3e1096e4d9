// Loaded into each function's process on the stand-in, to give it what Lambda's Node runtime has and lacks.
const { chmodSync, existsSync, readdirSync } = require('node:fs');
const { delimiter, join } = require('node:path');
const { PassThrough } = require('node:stream');
const { buffer } = require('node:stream/consumers');

// The only programs are those of the function's layers. The stand-in unzips them without their modes.
const layers = process.env._LAMBDA_LAYERS_DIRS?.split(delimiter) ?? [];
const folders = layers.map((layer) => join(layer, 'bin')).filter(existsSync);
for (const folder of folders) {
  for (const program of readdirSync(folder)) {
    chmodSync(join(folder, program), 0o755);
  }
}
process.env.PATH = [...folders, '/opt/bin'].join(delimiter);

// Lambda has no fonts.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

// The stand-in cannot stream, so a streamed response reaches it whole.
globalThis.awslambda = {
  streamifyResponse: (handle) => async (event, context) => {
    const stream = new PassThrough();
    const [body] = await Promise.all([buffer(stream), handle(event, stream, context)]);
    return { ...stream.prelude, body: body.toString('base64'), isBase64Encoded: true };
  },
  HttpResponseStream: { from: (stream, prelude) => Object.assign(stream, { prelude }) },
};
