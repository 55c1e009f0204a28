- name: its die buys one shield off any character
  p1: {play: [Guavian Enforcer (shields 1)], pool: [Guavian Enforcer 1RD]}
  p2: {play: [A = character (shields 2), B = character]}
  steps:
    - p1: use Guavian Enforcer
    - offers: [pick Guavian Enforcer, pick A]
    - p1: pick A
  expect:
    A: shields 1
    p1: {pool: []}

- name: it needs its own die
  p1: {play: [Guavian Enforcer], pool: [1RD]}
  steps:
    - lacks: [use Guavian Enforcer]

- name: it can take one of its own side's shields
  p1: {play: [It = 02019 (shields 2)], pool: [It +1R]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [use It, pick It]
  expect: {It: shields 1, B: shields 1, p1: {pool: []}}

- name: the reprint removes a blank die for a shield of your own
  p1: {play: [20004 (shields 2)], pool: [Guavian Enforcer -]}
  steps:
    - p1: use Guavian Enforcer
  expect: {Guavian Enforcer: shields 1, p1: {pool: []}}
