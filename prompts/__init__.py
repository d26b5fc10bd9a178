"""Every word sent to a model, as Jinja templates. A file of the same name in the user's folder replaces one."""
