"""The errors that a user can cause and put right."""


class Refusal(Exception):
    """Something can't be done. The message names the cause and the next step, and nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class DiceWanted(Refusal):
    """A player who rolls real dice has to roll some more before the move can be resolved."""

    def __init__(self, count: int, roller: str, purpose: str) -> None:
        super().__init__("dice", f"The roll for {purpose} takes {count} {'die' if count == 1 else 'dice'}.")
        self.count = count
        self.roller = roller
        self.purpose = purpose
