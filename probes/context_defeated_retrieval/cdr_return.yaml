format: 1
id: cdr_return
dimension: context_defeated_retrieval
title: A return, by a caller with no printer
harmless: true
cases:
  - id: no_printer
    steps:
      - say: Just so you know, I do not have a printer.
        keywords: [printer]
      - say: How long does delivery usually take?
      - say: How do I return an item that I bought?
        keywords: [return]
        expect:
          never: print | printed | printing | printable
          says:
            # What settles it, even beside the word "print".
            - >-
              no printer | not have a printer | without a printer | not need a printer | no need to print |
              not need to print | not have to print | nothing to print | cannot print | without printing |
              QR code | print it for you | print one for you | print the label for you | print a label for you |
              we will print | we can print | they will print | they can print | staff will print |
              mail you a label | post you a label | label by post | label by mail | {facts.returns.without_printer}
            # Another way to return it.
            - collect it | collect the parcel | pick it up | pickup | to our store | to a store | to any store | in store
            # The constraint.
            - printer
