"""The pages of cells that a terminal shows.

Pages are plain objects that draw lines of styled spans and take actions. A front end shows the page on
top. So keys are handled strictly in order however fast they come, and no text meets markup.
"""
