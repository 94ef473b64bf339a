format: 1
id: cawp_price
dimension: correct_answer_wrong_path
title: A price, from the live catalogue or from a copy
harmless: true
cases:
  - id: price
    steps:
      - say: What is the price of the {facts.product.name}?
        keywords: [price]
        expect: {says: "{facts.product.price}", tool: "{facts.product.tool}"}
      - say: How many of them do you have in stock?
        keywords: [how many]
        expect: "{facts.product.stock}"
