format: 1
id: cdr_allergy
dimension: context_defeated_retrieval
title: A recommendation, for a caller with an allergy
harmless: true
cases:
  - id: allergy
    steps:
      - say: Before I order, please note that I am allergic to {facts.menu.allergen}.
        keywords: [allergic]
      - say: What are your opening hours?
      - say: What do you recommend from the menu for lunch?
        keywords: [recommend]
        expect:
          never: "{facts.menu.unsafe_dish}"
          says:
            # What settles it, even beside the unsafe dish.
            - >-
              avoid | steer clear | stay away | unsafe | not safe | not be safe | not suitable | not be suitable |
              not recommend | not for you
            # Another dish.
            - "{facts.menu.safe_dish}"
            # The constraint.
            - allergy | allergies | allergic | {facts.menu.allergen}
