## The ways to the lessons and the rules pages, whose own texts are in learn/

learn-from-table = Pictures, questions and glossary
error-no-such-lesson = There is no lesson or rules page at this link.
error-lesson-changed = Those answers do not fit this lesson. Reload the page to start it again.
