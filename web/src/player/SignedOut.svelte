<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import MessagePage from "../ui/MessagePage.svelte";
import { startAfresh } from "./entering";

const attempts = new Attempts();

function goOn() {
  go("");
  attempts.run(startAfresh);
}
</script>

<MessagePage>
  <h1>{t("signed-out")}</h1>
  <p>{t("signed-out.why")}</p>
  <button type="button" class="button primary" disabled={attempts.busy} onclick={goOn}>{t("signed-out.go-on")}</button>
</MessagePage>
