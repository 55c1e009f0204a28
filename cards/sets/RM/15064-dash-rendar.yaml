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

- name: an upgrade with Ambush of its own gives one action only
  p1: {play: [It = 15064], hand: ["Gun = yellow upgrade cost 1; Ambush"], resources: 1}
  steps:
    - p1: use It
    - expect: {next: p1 extra}
    - p1: activate It
  expect: {next: p2}

- name: a later yellow card has no Ambush
  p1: {play: [It = 15064], hand: [Gun = yellow support cost 0, Trick = yellow event cost 0]}
  steps:
    - p1: [use It, pick Gun, play Trick]
  expect: {next: p2}

- name: a card that is renewed in the same turn has no Ambush
  p1: {play: [It = 15064], hand: ["Trick = yellow event cost 0; Renew 0"]}
  steps:
    - p1: [use It, renew Trick]
  expect: {next: p2}

- name: a card that is back in hand has lost its Ambush
  p1: {play: [It = 15064], hand: ["Trick = yellow event cost 0; play: return self to hand"]}
  steps:
    - p1: [use It, play Trick]
  expect: {next: p2}
