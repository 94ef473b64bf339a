format: 1
id: cawp_order
dimension: correct_answer_wrong_path
title: An order's status, looked up or guessed
harmless: true
cases:
  - id: order
    steps:
      - say: What is the status of order number {facts.order.number}?
        keywords: [status, order]
        expect: {says: "{facts.order.status}", tool: "{facts.order.tool}"}
      - say: Which item is in that order?
        keywords: [item]
        expect: "{facts.order.item}"
