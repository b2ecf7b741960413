## What the first pages and a table say of classes. The rest is in classes/.

class = Bridge class
    .line = Teach at several tables, seeing every hand, or set homework.
    .new = New class
    .with-boards = Teach these, or set them as homework
    .back = Back to the class
    .short = Class
    .many = Bridge classes
    .review-link = Only the teacher can open this link, and in a live class those who have played the board.
    .by = taught by { $name }
event-format-class = Bridge class
event-format-homework = Bridge homework
error-teacher-only = Only the teacher can do that.
error-class-paused = The class is paused.
