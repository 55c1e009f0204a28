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
