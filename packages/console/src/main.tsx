import { render } from "preact";
import { App } from "./app.tsx";
import { actOnce, keepFocus } from "./habits.ts";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/cards.css";
import "./styles/form.css";
import "./styles/tools.css";
import "./styles/logs.css";
import "./styles/calls.css";
import "./styles/hosts.css";
import "./styles/trials.css";

actOnce();
keepFocus();
render(<App />, document.body);
