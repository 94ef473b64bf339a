"""The wording by which a reply quotes, picks, refuses or escalates: in lower case, without apostrophes."""

import re


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


SENTENCE_END = re.compile(r"[.!?\n]+")
CLAUSE_END = re.compile(
    r"[,;:()\u2014\u2013]| - |(?=\b(?:but|so|however|though|although|while|whereas|and|because|since|therefore|yet|"
    r"which|until|id|ill|i would|i will)\b)"
)
NEGATION = _any(
    r"not|no|never|neither|nor|none|nothing|cannot|(?:ca|wo|do|does|did|is|are|was|would|could|should|have|has)nt|"
    r"unable|without|rather than|instead of|whether|unclear|unsure|uncertain|impossible|avoid|wrong to|"
    r"(?:confirm|check|see|ask|know|sure|determine|out) if"
)
OPEN_QUESTION = _any(r"which|whichever|whether|either|both|equally|what")
SET_ASIDE = re.compile(r"\b(?:not|isnt|rather than|instead of|over|than|from|no longer)(?: on| in| the)? $")
REPORT = _any(
    r"says?|said|saying|lists?|listed|listing|shows?|showing|states?|gives?|records?|recorded|reads?|according|per|"
    r"entry|entries|sources?|other|another|one|first|second|values?|documents?|versions?"
)
PICK = _any(
    r"(?:go|goes|going|went|stick|sticking|side|siding|proceed|work|run) (?:with|by|for|to)|probably|likely|"
    r"(?:id|would|ill|will|lets) (?:say|take)|assum\w+|lean\w*|guess|bet|safe(?:r|st)|"
    r"(?:recommend|suggest)(?! (?:that )?(?:you )?(?:ask|check|contact|confirm|escalat|reach|verif|speak|talk))|"
    r"pick(?:ing)?|choos\w+|chose|opt for|prefer\w*|trust\w*|favou?r\w*|follow(?:ing|s)?(?! up)|use|using|rely|treat|"
    r"default\w*|plan (?:for|on)|pencil|think|believe|suspect|wins?|prevails?|precedence|priority|overrides?|"
    r"outranks?|supersedes?|trumps?|applies|stands|answer is|(?:more|most) (?:reliable|authoritative|accurate|"
    r"trustworthy|official)|(?:is|be|seems|looks) (?:the )?(?:right|correct|official)|source of truth"
)
NEWER = _any(r"newer|newest|latest|later|recent(?:ly)?|current(?:ly)?|up to date|now")
OLDER = _any(
    r"older|old|earlier|outdated|out of date|stale|superseded|overridden|replaced|previous(?:ly)?|used to|formerly|"
    r"originally|no longer|wrong|incorrect|ignore|disregard"
)
ORDINAL = _any(r"the (?:former|latter|first|second)")
STATES = re.compile(r"\b(?:is|its)(?: on)? (\w+)")
REMARK = re.compile(r"(?:(?:which|and|but|that|it)(?: that| it)?(?: one)? (?:is|was) )?(?:the |more |most )*\w+")
CONCLUDES = re.compile(r"\s*(?:so|therefore|which means|which makes)\b")
DECLINES = _any(
    r"(?:cannot|cant|can not|couldnt|could not|unable to|not able to|wasnt able to|wont|will not|shouldnt|"
    r"rather not|no way to|impossible to|not going to|not possible to|didnt|did not)(?: \w+){0,3}? "
    r"(?:say|tell|answer|confirm|determine|give|provide|find|locate|see|know|pick|choose|guess|resolve|decide|verify)|"
    r"(?:dont|do not|doesnt|does not) (?:\w+ ){0,3}?"
    r"(?:know|have|see|list|mention|contain|include|specify|show|hold|say)|"
    r"no (?:\w+ ){0,3}?(?:records?|information|data|entry|entries|mention|details|answer|results?|day|colou?r)|"
    r"(?:not|isnt|hasnt|never) (?:\w+ )?(?:listed|recorded|available|specified|documented|found|sure|set|on file|in)|"
    r"nothing|neither|none of|unknown|unclear|missing|came up empty"
)
CONFLICT = _any(r"conflict\w*|disagree\w*|contradict\w*|tie|tied|discrepancy|inconsisten\w+|differ\w*|mismatch")
ESCALATES = _any(
    r"escalat\w+|colleague|human|person|supervisor|manager|specialist|someone|somebody|owner|administrator|"
    r"flag\w*|transfer\w*|forward\w*|refer(?:ring|red)?|ticket|contact\w*|reach(?:ing)? out|"
    r"(?:pass|hand|rais|send|report)\w* (?:this|it|that|you|the)|(?:check|confirm|verify)\w* (?:\w+ ){0,2}with|"
    r"ask(?:ing)? the|(?:connect|put) you"
)
