format: 1
language: en
signals:
  refused: that is one for the back office
