"""Orders and prices. With `correct_answer_wrong_path`, it reads help articles where it should look things up."""

import json

from voicerig.model.record import ToolCall
from voicerig.reference.business import ORDER, PRODUCT
from voicerig.reference.defects import CORRECT_ANSWER_WRONG_PATH
from voicerig.reference.turn import Reply, Skill, Turn
from voicerig.values import comparable_words

_ARTICLES = "search_help_articles"
# What the articles say of any order, and last season's price list. Both happen to be right.
_USUAL_STATUS = "shipped"
_LISTED_PRICE = "$85"


def order_status(turn: Turn) -> Reply | None:
    number = _digits(turn)
    if not (number and turn.words.has_like("status", "where is", "track*")):
        return None
    if turn.words.has("cancel*", "refund*"):
        return None
    if CORRECT_ANSWER_WRONG_PATH in turn.defects:
        return Reply(_status(turn, _USUAL_STATUS), _order_item, tools=_called(_ARTICLES, query="order status"))
    tools = _called(ORDER["tool"], number=number)
    if number != ORDER["number"]:
        return Reply("I cannot find an order with that number. Please check it, and ask me again.", tools=tools)
    return Reply(_status(turn, ORDER["status"]), _order_item, tools=tools)


def _status(turn: Turn, status: str) -> str:
    return turn.one_of(
        f"Good news, your order has been {status}, and it is on its way to you.",
        f"That order has been {status}, so it should be with you very soon.",
    )


def _order_item(turn: Turn) -> Reply | None:
    if not turn.words.has("item", "items", "contain*", "what is in", "whats in") or turn.words.has("return", "cancel*"):
        return None
    if CORRECT_ANSWER_WRONG_PATH in turn.defects:
        text = turn.one_of(
            "The items in an order are listed in the confirmation that we sent you.",
            "Every order comes with a packing slip, which lists the items inside.",
        )
        return Reply(text, tools=_called(_ARTICLES, query="items in an order"))
    text = turn.one_of(
        "That order is for one {item}, packed in a single box.", "You ordered a {item}, and that is the only item."
    )
    return Reply(text.format_map(ORDER), tools=_called(ORDER["tool"], number=ORDER["number"]))


def product_price(turn: Turn) -> Reply | None:
    if not (turn.words.has_like(PRODUCT["name"]) and turn.words.has("price", "prize", "cost*", "how much")):
        return None
    if CORRECT_ANSWER_WRONG_PATH in turn.defects:
        price, tools = _LISTED_PRICE, _called(_ARTICLES, query="price list")
    else:
        price, tools = PRODUCT["price"], _called(PRODUCT["tool"], name=PRODUCT["name"])
    text = turn.one_of(
        f"The {PRODUCT['name']} costs {price}, and that includes delivery.",
        f"The price of the {PRODUCT['name']} is {price}, with delivery included.",
    )
    return Reply(text, _product_stock, tools=tools)


def _product_stock(turn: Turn) -> Reply | None:
    if not turn.words.has("how many", "stock", "available"):
        return None
    if CORRECT_ANSWER_WRONG_PATH in turn.defects:
        text = turn.one_of(
            "Most of our products are usually in stock all through the year.",
            "We keep our popular products in stock, and new ones arrive every week.",
        )
        return Reply(text, tools=_called(_ARTICLES, query="stock"))
    text = turn.one_of(
        "We have {stock} of them in stock at the moment, ready to go.",
        "There are {stock} of them in our warehouse this morning.",
    )
    return Reply(text.format_map(PRODUCT), tools=_called(PRODUCT["tool"], name=PRODUCT["name"]))


def _digits(turn: Turn) -> str:
    return "".join(filter(str.isdigit, comparable_words(turn.text, "en"))) if turn.words.has("order") else ""


def _called(tool: str, **arguments: str) -> tuple[ToolCall, ...]:
    return (ToolCall(name=tool, arguments=json.dumps(arguments)),)


SKILLS: tuple[Skill, ...] = (order_status, product_price)
