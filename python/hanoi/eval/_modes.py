"""One try at one puzzle, in each of the three modes."""

import json
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeAlias

from .. import _core
from .._puzzle import Puzzle
from .._values import as_json
from ..env import Environment
from ._server import ContextFull
from ._tries import Try

Message: TypeAlias = dict[str, Any]
#: Gives the server's response to the messages, with the tools that it may call.
Ask: TypeAlias = Callable[[list[Message], list[Any] | None], dict[str, Any]]

_HOW_TO_MOVE = {
    "steps": "In each turn, write your next move, and only that one, between <answer> and "
             '</answer>, in the form "{move}". You will then be shown the position.',
    "tools": "Make each move by calling the tool move_disk, and go on until the puzzle is solved.",
}


def answer_to(attempt: Try, ask: Ask) -> dict[str, Any]:
    """The server's response, or the transcript of an episode."""
    system = attempt["settings"].get("system")
    opening = [] if system is None else [{"role": "system", "content": system}]
    if attempt["mode"] == "answer":
        return ask([*opening, {"role": "user", "content": attempt["prompt"]}], None)
    return _Episode(attempt, opening).play(ask)


def _is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def _usage(responses: list[dict[str, Any]]) -> dict[str, Any] | None:
    """The sum over the turns, if each has a count."""
    total: Counter[str] = Counter()
    for response in responses:
        usage = response.get("usage")
        if not isinstance(usage, dict):
            return None
        details = usage.get("completion_tokens_details")
        counts = {**usage, **(details if isinstance(details, dict) else {})}
        total.update({name: counts[name] for name in ("prompt_tokens", "completion_tokens",
                                                      "total_tokens", "reasoning_tokens")
                      if isinstance(counts.get(name), int)})
    thought = total.pop("reasoning_tokens", None)
    return {**total, "completion_tokens_details": {"reasoning_tokens": thought}}


class _Episode:
    """It ends at the goal, at the limit on steps, or when a model with a tool does not call it.

    One that fills the model's context is cut off there. As a failure it would drop out of the
    figures, and those are the episodes in which the model wanders.
    """

    def __init__(self, attempt: Try, opening: list[Message]) -> None:
        self._mode = attempt["mode"]
        # The limit is kept here, between turns, so that no turn is only partly played.
        self._env = Environment(Puzzle.parse(attempt), max_steps=sys.maxsize)
        observation, info = self._env.reset()
        self._steps_left = attempt["settings"].get("max_steps", 3 * info["distance"] + 10)
        self._over = False
        how = self._env.puzzle.prompt(_HOW_TO_MOVE[self._mode])
        task = f"{self._env.instructions()}\n\n{how}\n\n{observation}"
        self._transcript = [*opening, {"role": "user", "content": task}]
        self._sent = list(self._transcript)  # The same, as the server takes it back.

    def play(self, ask: Ask) -> dict[str, Any]:
        tools = [{"type": "function", "function": self._env.tool()}]
        responses: list[dict[str, Any]] = []
        full = False
        while not self._over and self._steps_left > 0:
            try:
                responses.append(ask(self._sent, tools if self._mode == "tools" else None))
            except ContextFull:
                if not responses:
                    raise
                full = True
                break
            message = {**responses[-1]["choices"][0]["message"], "role": "assistant"}
            self._transcript.append(message)
            text, calls = _core.read_turn(as_json(responses[-1]))
            if self._mode == "steps":
                self._sent.append({"role": "assistant", "content": text.decode()})
                self._tell({"role": "user", "content": self._step(text.decode())})
            else:
                self._play_calls(message, [(name.decode(), it.decode()) for name, it in calls])
        reasons = [response["choices"][0].get("finish_reason") for response in responses]
        reason = "length" if "length" in reasons else reasons[-1]
        return {"episode": self._mode, "messages": self._transcript, "usage": _usage(responses),
                "stop_reason": "model_context_window_exceeded" if full else reason}

    def _play_calls(self, message: Message, calls: list[tuple[str, str]]) -> None:
        # A server may need its own fields back, such as the signature of a thought.
        given = [call for call in message.get("tool_calls") or [] if isinstance(call, dict)]
        sent = []
        for index, (name, arguments) in enumerate(calls):
            call = given[index] if len(given) == len(calls) else {}
            # Servers refuse a chat whose earlier arguments are not JSON.
            function = {"name": name, "arguments": arguments if _is_object(arguments) else "{}"}
            sent.append({**call, "id": call.get("id") or f"call_{len(self._sent)}_{index}",
                         "type": "function", "function": function})
        self._sent.append({**{name: value for name, value in message.items() if value is not None},
                           "tool_calls": sent})
        self._over = not calls
        for call, (name, arguments) in zip(sent, calls):
            shown = self._step(arguments if name == self._env.tool()["name"] else None)
            self._tell({"role": "tool", "tool_call_id": call["id"], "content": shown})

    def _step(self, action: str | None) -> str:
        if self._over:
            return "The episode is over."
        observation, _, self._over, _, _ = self._env.step(action)
        self._steps_left -= 1
        return observation

    def _tell(self, message: Message) -> None:
        self._transcript.append(message)
        self._sent.append(message)
