- name: a pilot fits a mod in time to roll it
  p1: {play: ["Ace = red character; Piloting", XS Freighter], deck: [18084, Junk = event], resources: 1}
  steps:
    - p1: [activate Ace, "yes", "yes", pick Smuggling Compartment]
  expect: {Smuggling Compartment: on XS Freighter, p1: {pool: 2, resources: 0}}

- name: a plain activation does not
  p1: {play: [Major = red character, XS Freighter], deck: [18084], resources: 1}
  steps:
    - p1: activate XS Freighter
  expect: {next: p2}

- name: the special rolls a mod's die
  p1: {play: [Major = red character, XS Freighter, Fin = upgrade mod die 1MD 2RD 1Sh 1R 3ID - (on XS Freighter)], pool: [XS Freighter Sp]}
  luck: [Fin 1R]
  steps:
    - p1: resolve XS Freighter Sp
  expect: {p1: {pool: [Fin 1R]}}

- name: the deck is shuffled even without a search
  p1: {play: ["Ace = red character; Piloting", XS Freighter, "Peek = support; action: look at top 1 of you.deck"], deck: [Top = event, Junk = event]}
  steps:
    - p1: use Peek
    - expect: {p1: {sees: [Top]}}
    - p2: pass
    - p1: [activate Ace, "yes", "no"]
  expect: {p1: {sees: []}}

- name: a mod that is a downgrade has a die to roll too
  p1: {play: [XS Freighter], pool: [XS Freighter Sp]}
  p2: {play: [Fault = 12116 (on XS Freighter)]}
  luck: [Fault 1Dr]
  steps:
    - p1: resolve XS Freighter Sp
  expect: {p1: {pool: [Fault 1Dr]}}

- name: piloted while exhausted, it is not activated and fetches nothing
  p1: {play: ["Ace = character die 1R 1R 1R 1R 1R 1R; Piloting", Ship = 18083 (exhausted)], deck: [18084], resources: 2}
  steps:
    - p1: [activate Ace, "yes"]
  expect: {Ship: piloted, p1: {deck: 1, resources: 2}, next: p2}
