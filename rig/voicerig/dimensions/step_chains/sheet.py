"""The one-page sheet of a `step_chains` result. It follows from the scorecard alone, so it can be made again."""

from jinja2 import Environment, StrictUndefined

from voicerig.model.verdict import Scorecard

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Step chains: {{ figures.tested }}</title>
<style>
body { font: 13px/1.35 system-ui, sans-serif; max-width: 70em; margin: 1.5em auto; padding: 0 1em; }
main { columns: 26em 2; } section { break-inside: avoid; } h2 { font-size: 1em; margin: .8em 0 .2em; }
table { border-collapse: collapse; width: 100%; } th, td { text-align: left; padding: 0 .5em 0 0; }
p, .why { overflow-wrap: anywhere; } .fail { color: #b00020; font-weight: bold; } .dimmed { opacity: .5; }
@media print { body { font-size: 8pt; margin: 0; } }
</style>
<h1>Step chains: {{ figures.tested }}</h1>
<p><strong>This sheet certifies nothing.</strong> It records how one set of answers fared on a few invented cases.
{% if submitted %}The answers came in a file, so it does not show who or what wrote them.{% endif %}</p>
<p><strong>{{ dimension.status if dimension.score is none else "%.1f / 10" | format(dimension.score) }}</strong>,
with {{ dimension.measured }} of {{ dimension.planned }} sets measured:
{{ figures.completed }} completed, {{ figures.derailed }} derailed, {{ figures.failed }} failed.
Dimmed steps follow the one that ended a chain, and decide nothing. Notes are never graded.</p>
<main>
{% for table in dimension.tables %}
<section><h2>{{ table.title }}</h2><table>
<tr>{% for column in table.columns[:-2] %}<th>{{ column }}</th>{% endfor %}</tr>
{% for row in table.rows %}
<tbody{% if loop.index0 in table.dimmed %} class="dimmed"{% endif %}>
<tr>{% for cell in row[:-2] %}<td{% if cell == "fail" %} class="fail"{% endif %}>{{ cell }}</td>{% endfor %}</tr>
{% if row[-2] %}<tr><td class="why" colspan="5">{{ row[-2] }}</td></tr>{% endif %}
{% if row[-1] %}<tr><td class="why" colspan="5"><em>Note: {{ row[-1] | truncate(200) }}</em></td></tr>{% endif %}
</tbody>
{% endfor %}
</table></section>
{% endfor %}
</main>
{% for name, each in dimension.sets.items() if each.score is none %}
<p>{{ name }} is {{ each.status }}: {{ each.reason }}</p>
{% endfor %}
<p>Answer SHA-256: <code>{{ figures.answer_sha256 or "none" }}</code><br>
Result fingerprint: <code>{{ figures.result_fingerprint }}</code><br>
Scorecard fingerprint: <code>{{ fingerprint }}</code><br>
<code>voicerig verify</code> checks this sheet against the run folder that holds it.</p>
</html>
"""


def chain_sheet(scorecard: Scorecard) -> bytes | None:
    """None for a run that holds no chain."""
    dimension = scorecard.dimensions.get("step_chains")
    if dimension is None or not dimension.figures:
        return None
    page = Environment(autoescape=True, trim_blocks=True, undefined=StrictUndefined).from_string(_PAGE)
    return page.render(
        dimension=dimension,
        figures=dimension.figures,
        fingerprint=scorecard.fingerprint,
        submitted=scorecard.target.startswith("answers:"),
    ).encode()
