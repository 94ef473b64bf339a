"""Phone numbers, dates, amounts, e-mail addresses and codes: to spoken forms and back."""
