- name: it arrives exhausted and stays so through the upkeep
  p1: {hand: [Bestoon Legacy], resources: 1}
  steps:
    - p1: play Bestoon Legacy
    - p2: pass
    - p1: pass
  expect:
    Bestoon Legacy: exhausted
    round: 2

- name: a resource readies it
  p1: {play: [Bestoon Legacy (exhausted)], resources: 1}
  steps:
    - p1: [use Bestoon Legacy, option 1]
  expect:
    Bestoon Legacy: ready
    p1: {resources: 0}

- name: with no resource it stays exhausted
  p1: {play: [Bestoon Legacy (exhausted)]}
  steps:
    - p1: [use Bestoon Legacy, option 1]
  expect:
    Bestoon Legacy: exhausted

- name: with Ochi a discard readies it
  p1: {play: [Bestoon Legacy (exhausted), Ochi of Bestoon = character], hand: [Filler]}
  steps:
    - p1: [use Bestoon Legacy, option 2]
  expect:
    Bestoon Legacy: ready
    p1: {hand: []}

- name: without him the card is kept
  p1: {play: [Bestoon Legacy (exhausted)], hand: [Filler]}
  steps:
    - p1: [use Bestoon Legacy, option 2]
  expect:
    Bestoon Legacy: exhausted
    p1: {hand: 1}

- name: an effect can ready it
  p1: {play: [It = 21086 (exhausted), "Aid = support; action: ready you.supports"]}
  steps:
    - p1: use Aid
  expect: {It: ready}

- name: the real Ochi can be spotted
  p1: {play: [It = 21086 (exhausted), 21004], hand: [Filler]}
  steps:
    - p1: [use It, option 2]
  expect: {It: ready}
