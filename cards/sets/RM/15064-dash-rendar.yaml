- name: a yellow event is paid for and gives an action
  p1: {play: [It = 15064], hand: [Trick = yellow event cost 1, Other = red event], resources: 1}
  steps:
    - p1: [use It]
  expect: {Trick: in discard, p1: {resources: 0}, next: p1 extra}

- name: he pilots
  p1: {play: [It = 15064, Ship = support vehicle die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Ship: exhausted piloted}
