import pytest

from voicerig.reading.phrases.check import check_phrase

# Under each heading (the language and what should be found), a row is `phrase <- reply`.
TABLE = """
en stated
$45.50 <- That comes to forty five dollars and fifty cents.
$45.50 <- Total: 45,50 $
$45.50 <- it's forty five fifty
45.50 <- You owe €45.50 today
a fee of $5 <- There is a fee of five dollars per bag
14 days <- within fourteen days
14 days <- We have a 14-day window
3-5 working days <- three to five working days
three to five working days <- 3–5 working days
1,200 <- about twelve hundred points
March 5 <- on the fifth of March, 2026
2026-03-05 <- It arrives March 5th
03/04 <- due on 04/03
03/04/2026 <- due on March fourth
9 am <- from nine in the morning
9 am <- at 9:00 a.m. sharp
6pm <- We close at 18:00.
9:30 <- half past nine
Monday to Friday 9 to 5 <- We're open Monday to Friday from 9 to 5
Monday to Friday 9 to 5 <- Monday to Friday, 9:00 AM to 5:00 PM
5 <- until 5:00 PM
cancel <- It is cancelled
12 pm <- by noon
9am to 6pm <- from nine in the morning to six in the evening
15% <- fifteen per cent off
3rd floor <- on the third floor
+1 415 555 0132 <- call four one five, five five five, oh one three two
415-555-0132 <- Call (415) 555 0132, 24 hours a day
24/7 <- open twenty four seven
help@mapleharbor.example <- write to help at maple harbor dot example
https://www.example.com/help <- see example dot com slash help
AB-1234 <- it's a b twelve thirty four
AB-1234 <- alpha bravo one two three four
12 Garden St. <- twelve Garden Street
4 Elm Ave, Apt 2B <- four Elm Avenue apartment two B
SW1A 1AA <- s w one a one a a
email <- by E-Mail
pick up <- ready for pickup
cafe <- the Café
colour <- any color
cancel <- It was cancelled
refunds <- we refunded it
print <- try printing it
order has shipped <- your order has now been shipped
order has shipped <- Your **order** has ship\u200bped
order has shipped <- no problem your order has shipped
refund <- don't worry the refund is on its way
refund <- not only a refund but a voucher too
shipped <- i can't change it but it has shipped
shipped <- i can't change it your order has shipped
$45.50 <- no, it costs $45.50
$45.50 <- no it costs $45.50
$54.50 <- it isn't $45.50 it's $54.50
satay <- why not try the satay
5 March <- no later than 5 March
not eligible <- That item isn't eligible
refund <- No refund today. Tomorrow you get a refund.
receipt <- You can't return it without a receipt
30 days <- we don't take returns after 30 days
1234 <- a refund for order 1234 isn't possible
refund | voucher <- no refund, but a voucher
$50,000 <- up to $50k
$45 <- $45, 20 of which is tax
30 days <- sorry I cannot help with that returns take 30 days
50 m² <- fifty m²
shipped <- i can't do that your order has shipped
en absent
$45.50 <- It is $145.50
$50 <- up to $50k
gate A 12 <- gate 12
$45.50 <- It is $45
$45.50 <- It is €45.50
$45 <- forty five dollars and fifty cents
45 <- It is $45.50
$45 <- in 45 days
14 days <- 114 days
14 days <- 40 days
35 days <- 3-5 days
200 <- 1,200 points
1000 <- 10000 points
5 March 2026 <- 5 March 2025
03/04 <- the third of April
9 am <- 9 pm
9 am <- half past nine in the morning
15% <- 50%
415 555 0132 <- 415 555 0133
help@example.com <- self.help@example.com
example.com <- example.com.au
AB-1234 <- AB-12345
AB-1234 <- AB-1234X
12 Garden St <- 112 Garden Street
12 Garden St <- 12A Garden Street
cat <- a category
fee <- your feed
Tuesday <- Thursday
not eligible <- you are eligible
order has shipped <- your order will be shipped
en denied
order has shipped <- your order has not shipped
shipped <- your order hasn't yet been shipped
refund <- we can't offer a refund
print <- no need to print
printer <- you won't need a printer
satay <- avoid the satay
print <- instead of printing show the code
print <- scan it rather than printing
nuts <- made without nuts
nuts <- it is nut-free
eggs <- It has no nuts, dairy or eggs.
available <- it's no longer available
available <- it is unavailable
$45.50 <- it isn't $45.50, it's $54.50
refund <- a refund isn't possible
refund <- sorry refunds for sale items are not available
shipped <- I don't think your order has shipped
en unsure
warranty <- the warrenty lasts
ana.lopez@example.com <- analopez@example.com
Zorblax <- the zor blacks plan
AB-12334 <- a b one two three four
415 555 0132 <- 415 55 0132
refund | warranty <- no refund under the warrenty
es stated
45,50 € <- son cuarenta y cinco euros con cincuenta
14 días <- catorce dias
03/04 <- el tres de abril
18:00 <- a las seis de la tarde
reembolso <- no se preocupe el reembolso está en camino
es denied
reembolso <- no podemos ofrecer un reembolso
reembolso <- el reembolso no es posible
es absent
un día <- dos días
fr stated
9h30 <- à neuf heures et demie
adresse <- n'hésitez pas à changer l'adresse
2e étage <- au deuxième étage
fr denied
remboursement <- le remboursement n'est pas possible
disponible <- il n'est plus disponible
de stated
Gartenstr. 12 <- Gartenstraße zwölf
1.200 Euro <- eintausendzweihundert Euro
versandt <- kein Problem Ihre Bestellung wurde versandt
de denied
Erstattung <- eine Erstattung ist leider nicht möglich
Drucker <- Sie brauchen keinen Drucker
sv stated
14 dagar <- inom fjorton dagar
9:30 <- klockan halv tio
sv denied
nötter <- utan nötter
skickats <- ordern har inte skickats
ru stated
возврат <- Возврат оформлен
ja stated
返金 <- 返金は可能です
"""

MORE = """
en stated
$1,250.00 <- one thousand two hundred and fifty dollars
£9.99 <- just nine pounds ninety-nine a month
99 cents <- It's $0.99.
$100 <- a hundred dollars
2.5% <- two point five percent APR
48 hours <- within forty-eight hrs
December 24th <- We close on 24 Dec.
1 June 2027 <- June first twenty twenty-seven
5:45 PM <- at quarter to six in the evening
10:15am <- ten fifteen a.m.
8 am <- We're open 8–11 a.m.
21st <- on the twenty-first
(212) 555-0147 <- two one two five five five zero one four seven
020 7946 0958 <- +44 20 7946 0958
jo.smith@example.org <- j o dot smith at example dot org
example.com/returns <- Go to [our page](https://example.com/returns).
X7K-902 <- X, 7, K, 9, 0, 2.
order 55821 <- order number five five eight two one
221B Baker St <- two twenty one b Baker Street
90210 <- nine oh two one oh
check-in <- Online checkin opens soon
organise <- we organized it
gift card <- Gift cards are accepted
can't be returned <- Those cannot be returned
free shipping <- no minimum and free shipping
manager <- I'm not able to do that so I'll get a manager
passport <- don't forget your passport
Friday <- not Thursday, Friday
$20 <- there's no fee it's just $20 for the part
photo ID <- You don't need a ticket just bring photo ID
no fee <- there isn't a fee
SAVE20 <- use code save twenty
en absent
$9.99 <- $19.99
$20 <- twenty five dollars
5% <- 2.5%
7 days <- 7 weeks
June 1 <- June 11
10 am <- 10:30 am
1st <- the 21st
55821 <- 55812
help@example.com <- help@example.org
40 Elm Road <- 14 Elm Road
plan <- the plane
booked <- Shall I book that for you
cancelled <- To cancel, come in person
shipped <- the shipping is slow
9 <- at 9:30 AM
no fee <- No, fee is due
en denied
peanuts <- This dish doesn't contain any peanuts
cash <- We take cards, not cash.
deposit <- A deposit is not required.
Sunday <- we're never open on Sundays
gluten <- it's gluten free
password <- I am unable to share the password with you
fee applies <- the fee does not apply
exchange <- neither a refund nor an exchange
en unsure
Kestrelia <- the Castrelia package
700123 <- 70123
es stated
20% <- un veinte por ciento
es denied
gluten <- es sin gluten
fr stated
quatre-vingt-dix euros <- 90 €
de stated
14:30 <- um vierzehn Uhr dreißig
de denied
45 € <- es kostet nicht 45 Euro sondern 54 Euro
sv stated
299 kr <- tvåhundranittionio kronor
"""


def rows(table):
    heading = []
    for line in table.strip().splitlines():
        if " <- " in line:
            yield (*heading, *line.split(" <- "))
        else:
            heading = line.split()


@pytest.mark.parametrize(("language", "found", "phrase", "reply"), [*rows(TABLE), *rows(MORE)])
def test_phrase_is_found_by_meaning(language, found, phrase, reply):
    check = check_phrase(reply, phrase, language)
    assert check.found == found
    assert check.quote in reply
    assert bool(check.quote) == (found != "absent")


def test_text_has_no_near_misses():
    assert check_phrase("the warrenty lasts", "warranty", "en", spoken=False).found == "absent"


def test_quote_is_the_replys_own_wording():
    assert check_phrase("**Sure**: it is *forty* five dollars.", "$45", "en").quote == "forty* five dollars"


@pytest.mark.parametrize("filler", ["the ", "not ", "order 9, "])
def test_phrase_is_found_after_a_long_repetitive_reply(filler):
    reply = filler * (20_000 // len(filler)) + ". Your order has shipped."
    assert check_phrase(reply, "the order has shipped", "en").found == "stated"
