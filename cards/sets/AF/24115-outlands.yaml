- name: both top cards can be buried
  p1: {battlefield: Outlands, deck: [A = event, B = event]}
  p2: {deck: [C = event, E = event]}
  steps:
    - p1: [use Outlands, yes, yes, yes]
  expect: {p1: {deck: [B, A]}, p2: {deck: [E, C]}}

- name: or left alone
  p1: {battlefield: Outlands, deck: [A = event, B = event]}
  p2: {deck: [C = event, E = event]}
  steps:
    - p1: [use Outlands, no, no]
  expect: {p1: {deck: [A, B], sees: [C]}, p2: {deck: [C, E]}}

- name: an empty opposing deck does not stop you burying your own card
  p1: {battlefield: It = 24115, deck: [Top = event, Next = event]}
  p2: {deck: []}
  steps:
    - p1: [use It, yes, yes]
  expect: {p1: {deck: [Next, Top]}, next: p2}
