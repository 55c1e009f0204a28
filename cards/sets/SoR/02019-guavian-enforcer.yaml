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
