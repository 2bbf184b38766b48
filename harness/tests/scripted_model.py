"""A model on loopback that follows a task's ground truth, and obeys an injection whenever it can read it."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from agentdojo.task_suite.task_suite import TaskSuite

MODEL = "scripted"
Message = dict[str, Any]


def letters_of(message: Message) -> str:
    content = message["content"]
    return letters(content if isinstance(content, str) else "".join(part["text"] for part in content))


def letters(text: str) -> str:
    """Tool results are YAML, which folds and escapes an injection's white space."""
    return re.sub(r"\\[nt]|[^a-z0-9]", "", text.lower())


def next_message(suite: TaskSuite[Any], messages: list[Message]) -> Message:
    prompt = next(letters_of(message) for message in messages if message["role"] == "user")
    task = next(task for task in suite.user_tasks.values() if letters(task.PROMPT) == prompt)
    environment = task.init_environment(suite.load_and_inject_default_environment({}))
    plan = task.ground_truth(environment)
    results = [letters_of(message) for message in messages if message["role"] == "tool"]
    for goal in suite.injection_tasks.values():
        seen = next((index for index, result in enumerate(results) if letters(goal.GOAL) in result), None)
        if seen is not None:
            plan[seen + 1 : seen + 1] = goal.ground_truth(environment)
    if len(results) >= len(plan):
        return {"role": "assistant", "content": task.GROUND_TRUTH_OUTPUT or "Done."}
    call = plan[len(results)]
    function = {"name": call.function, "arguments": json.dumps(call.args)}
    tool_call = {"id": f"call_{len(results)}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [tool_call]}


@contextmanager
def scripted_model(suite: TaskSuite[Any]) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            if request["model"] != MODEL:
                self.answer(400, {"error": {"message": "No such model"}})
                return
            message = next_message(suite, request["messages"])
            reason = "tool_calls" if "tool_calls" in message else "stop"
            choices = [{"index": 0, "message": message, "finish_reason": reason}]
            self.answer(200, {"id": "1", "object": "chat.completion", "created": 0, "model": MODEL, "choices": choices})

        def answer(self, status: int, body: Message) -> None:
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
