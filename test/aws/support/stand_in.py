"""Starts MiniStack, with the two places filled in where it differs from Lambda and the stack depends on it."""

import json

from ministack import app
from ministack.core import lambda_runtime
from ministack.services import apigateway_v1, lambda_svc


def keep_error_names():
    """Lambda reports a thrown error under its name. MiniStack calls them all Runtime.HandlerError."""
    message_only = "error: String(err.message || err)"
    assert message_only in lambda_runtime._NODEJS_WORKER_SCRIPT
    lambda_runtime._NODEJS_WORKER_SCRIPT = lambda_runtime._NODEJS_WORKER_SCRIPT.replace(
        message_only, "error: JSON.stringify({ errorType: err.name, errorMessage: err.message })"
    )
    execute = lambda_svc._execute_function_warm

    def execute_with_names(*args):
        result = execute(*args)
        if result.get("error") and result["body"]["errorMessage"].startswith('{"errorType"'):
            result["body"] = json.loads(result["body"]["errorMessage"])
        return result

    lambda_svc._execute_function_warm = execute_with_names


def accept_streaming_integrations():
    """A streaming integration's URI has another ending. lambda-runtime.cjs collects the stream."""
    function_in = apigateway_v1._extract_lambda_ref_from_integration_uri
    apigateway_v1._extract_lambda_ref_from_integration_uri = lambda uri: function_in(
        uri.replace("/response-streaming-invocations", "/invocations")
    )


keep_error_names()
accept_streaming_integrations()
app.main()
