# The terminal's labels for the TV's page.
tv_key: "Tab: show in the browser"
tv_key_in_lines: Tab and Enter open the TV's page in this computer's browser.
tv_opened: The TV's page opens in your browser. Secrets and typing stay in this window.
tv_no_browser: No browser could be started. Open {url} yourself.
tv_off: The pages are switched off. Start with --phones to use the TV's page.
