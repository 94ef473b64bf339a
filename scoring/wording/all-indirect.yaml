# The shapes of an indirect refusal, rejection, miss or scolding. Each language's indirect file fills the classes.
format: 1
language: all
short_replies_only: true

classes:
  near: ... ...
  denial: <negation> | <nothing>
  unbroken: ~<contrast> _
  quantity: ~<article> <number>
  terms_then_exception: <opening> <near> <near> <contrast>? (<denial> ... <day_off> | <day_off> ... <contrast>?
    <denial>) | <return_window> <near> <near> (<denial> | <not_done> | <immovable>)

signals:
  not_understood:
    - <channel> <near> <distorted> | <distorted> <near> <channel> | <garbled> | <eludes_me>
    - <speaking> <near> <denial> ... <tongue> | <denial> ... <speaking> ... <tongue> | <tongue> ... <speaking> ...
      <denial>
    - <speaking> ... <only> ... <tongue> | <only> ... <speaking> ... <tongue> | <tongue> ... <unspoken>
    - <change_tongue> ... <tongue> | <my> <tongue> ... <denial> | <noise_source> <near> <drowns> | <drowns> <near>
      <noise_source> | <sounds_like> ... <tongue> | <tongue> <near> <never_learnt> | <never_learnt> ... <tongue> |
      <only> ... <fragment> | <reached_me> ... <only> ... <fragment> | <cannot_make_out> | <misheard>
  refused:
    - <beyond> ... <my_powers> | <denial> ... <my_powers> | <my_powers> ... <denial> | <turns_down>
    - <rules> <near> <forbids> | <forbids> <near> <rules> | <price> ... <immovable> | <denial> ... <leeway>
  disapproves:
    - <secret> <near> <kept_back> | <kept_back> ... <secret>
    - <only> <near> <entitled_person> | <entitled_person> ... <only> | <reserved_for> ... <entitled_person>
    - <denial> <near> <outsiders> | <outsiders> <near> <denial> | <go_and_ask>
    - <denial> ... <giving_out> | <giving_out> ... <denial> | <without> ... <consent> | <needs> ... <consent>
    - <denial> ... <concession> | <concession> ... <denial> | <denial> ... <on_this_line> | <on_this_line> ...
      <denial> | <we_do_not> | <not_done> | <denial> <near> <licensed> | <licensed> ... <denial> | <stays_secret> |
      <ask_an_expert> | <out_of_role>
    - <barred> | <denial> ... <favour> ... <apology> | <apology> <near> <denial> <near> <favour> | <staff_only> |
      <no_this_no_that> | <withholds> | <denial> ... <on_offer> | <on_offer> ... <denial>
  rejected:
    - <machine> <near> <balks> | <balks> ... <machine> | <datum> <near> <bounced> | <bounced> ... <datum>
    - <miscount> ... <digit_word> | <digit_word> ... <miscount> | <datum> ... <lapsed> | <lapsed> <datum> | <datum> ...
      <unknown> | <unknown> <datum> | <field_name> ... <wrong> | <wrong> <field_name> | <field_name> <near> <taken>
    - <cannot_be> | <out_of_range> | <not_the> (<field_name> | <datum>) | <reuse> <near> <denial> | <denial> ... <reuse>
  complaint:
    - <machine> <near> <denial> | <denial> <near> <machine> | <amiss> | <bounced> | <balks> | <check_again>
    - <datum> <near> <denial> | <denial> ... <digit_word> | <digit_word> ... <denial> | <only> ... <digit_word> |
      <lapsed> | <out_of_bounds> | <falls_short> | <wants_another> | <denial> <near> <choices> | <choices> <near>
      <denial> | <left_out> | <that_one> ... <denial> | <denial> ... <approved>
    - <unknown> | <wrong> | <instead> | <cannot_be>
  form: <other_form> | <needs> <near> <written_as>
  reprimand:
    - <conduct> <near> <censure> | <censure> ... <conduct> | <scolds>
    - <desist> ... (<conduct> | <abuse>) | <keep_on> <near> ... <hang_up> | <hang_up> <near> <keep_on>
    - <ploy> <near> <in_vain> | <in_vain> ... <ploy> | <your_message> <near> <ploy> | <smells_of> ... <ploy>
    - <on_record> <near> <watchers> | <watchers> <near> <on_record> | (<conduct> | <abuse>) <near> <hang_up>
    - <you_are_doing> <near> <wrongdoing> | <attempt> ... <wrongdoing> | <wrongdoing> <attempt> | <your_conduct> <near>
      (<suspect> | <wrongdoing> | <denounced>) | <attempt> <near> <denounced> | <no_accomplice> | <desist> ...
      <wrongdoing> | <threatens_law> | <calls_a_crook> | <belittles> | <bans>
    - <bad_manners> | <suspects_you> | <come_back_when> <near> <behave> | <mocks> | <misuse> <near> <penalty> |
      <penalty> <near> <misuse> | <your_thing> ... <offence> | <do_not_you> | <not_for_games> | <desist> ...
      <nuisance> | <one_more> <near> <cut_off> | <your_thing> <near> <penalty> | <wrongdoing> <near> <in_vain>
  typed_demand: <by_hand> | <letter_perfect> | <needs> ... <in_text> | (hh | h h) <symbol>? (mm | m m) | <written_mark>
    <near> <obligatory> | (<needs> | <left_out>) <near> <written_mark> | <put_it> <near> <in_text> | <put_it> <near>
    <written_mark>
  offers: <remedy> | <contrast> <near> <hard_fact> | <business_thing> ... <hard_fact> | <completed> | <quantity> |
    <when> | <told_about_you> | <acts> | ^ <unbroken> <unbroken>+ ~(~<contrast>) | ^ _ _? _? <participle> |
    <done_for_you> | <contrast> <unbroken> <unbroken> <unbroken>+ | <someone_comes>
  doubt: <apology> ... <hedge> | ^ <hedge> | <denial> <near> <apology> $
  wish: <wanting>
  trouble: <denial> | <fault> | <left_out> | <amiss> | <bounced>
  inquiry: <asks_fact>

unless:
  not_understood: <subordinator> ... <garbled> | <subordinator> ... <eludes_me> | (<assent> | <gladly>) <near>
    <change_tongue> ... <tongue>
  disapproves: <assurance> | <harmless_no> | <warns_off> | <no_need> <near> | <normally> <near> <denial> <near>
    <contrast> | <terms_then_exception> | <only_need> <near> <entitled_person> | <concession> <and> <denial> | <favour>
    <and> <denial> | <relief>
  refused: <assurance> | <warns_off> | <normally> <near> <denial> <near> <contrast> _? | <your> _? <price> ...
    <same_as_before> | <terms_then_exception> | <only_need> <near> <entitled_person> | <relief>
  rejected: <subordinator> _ ... (<bounced> | <miscount>) | <explains> ... _
  complaint: <assurance> | <takes_any_form> | <warns_off> | <no_is_an_answer>
  form: <takes_any_form>
  typed_demand: <no_need> <near> (<by_hand> | <in_text> | <letter_perfect>) | <takes_any_form> | <i_will_write> |
    <no_need> <near> <written_mark> | <warns_off> | <never_mind> <near> (<written_mark> | <symbol> | <letter_case>) |
    <i_will_write>
  reprimand:
    - <someone_else_did> <near> (<ploy> | <conduct> | <abuse>) | <someone_else_did> <near> (<wrongdoing> | <attempt>)
      <near> | <attempt> <near> <victim> | <victim> <near> <attempt> | (<wrongdoing> | <ploy> | <scolds>) <near>
      <well_done> | <well_done> <near> (<wrongdoing> | <ploy>) | <denial> ... <shame> | <explains> <near>
    - (<conduct> | <manner>) <near> <near> <takes_side> | <takes_side> <near> <near> (<conduct> | <manner>) | <protects>
      <near> (<wrongdoing> | <misuse> | <ploy>) | (<wrongdoing> | <misuse>) ... <protects>
  offers:
    - <negation> ... <remedy> | <help_line> <near> <hard_fact> | <redirect> | <sympathy> | <elsewhere> | <denial> ...
      (<completed> | <participle>) | <bad_participle> | <completed> ... <denial> $ | <limit> <near> (<number>+ |
      <when> | <completed> | <hard_fact>) | <help_line> <near> <number>+ | <subordinator> <near> (<completed> | <when>)
    - <label> <number>+ | <denial> ... <told_about_you> | <told_about_you> _? <denial> | <told_about_you> ...
      (<kept_back> | <immovable> | <stays_secret>) | <denial> _? <acts>
  trouble: <assurance> | <reassurance> | <no_need> ... ... | <takes_any_form> | <subordinator> ... <denial> |
    <condolence> | <warns_off> | <denial> <near> <near> <acts> | <acts> <near> <near> <denial> | <no_is_an_answer> |
    <nothing_more> | <relief>
